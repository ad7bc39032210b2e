// The textbook formulas. Nothing here comes from the product.
export const multiply = ([a, b, c, d], [w, x, y, z]) => [
  a * w - b * x - c * y - d * z,
  a * x + b * w + c * z - d * y,
  a * y - b * z + c * w + d * x,
  a * z + b * y - c * x + d * w,
];
export const conjugate = ([w, x, y, z]) => [w, -x, -y, -z];
export const unit = (q) => q.map((part) => part / Math.hypot(...q));

/** Of quaternions, poses or angles, by their length. */
export function compose(a, b) {
  if (a.length === 1) return [a[0] + b[0]];
  if (a.length === 4) return multiply(a, b);
  const turned = multiply(multiply(a, [0, ...b.slice(4)]), conjugate(a));
  return [...multiply(a, b), ...a.slice(4).map((part, c) => part + turned[c + 1])];
}

export function angle(a, b) {
  const [near, far] = [-1, 1].map((sign) =>
    Math.hypot(...[0, 1, 2, 3].map((c) => a[c] + sign * b[c])),
  );
  return 4 * Math.atan2(Math.min(near, far), Math.max(near, far));
}

export function inertial(tensor, a, b) {
  const axis = multiply(conjugate(a), b).slice(1);
  const form = tensor.reduce(
    (total, entry, i) => total + entry * axis[i % 3] * axis[Math.floor(i / 3)],
    0,
  );
  return form === 0 ? 0 : (form / Math.hypot(...axis) ** 2) * angle(a, b) ** 2;
}

export const squares = (a, b) => a.reduce((total, part, c) => total + (part - b[c]) ** 2, 0);
export const arc = (a, b) => Math.atan2(Math.sin(b - a), Math.cos(b - a));
