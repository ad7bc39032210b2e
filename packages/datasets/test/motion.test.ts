import { assembly, chooseStream } from '@tswarp/datasets';
import { describe, expect, test } from 'vitest';
import { open } from './support.ts';

async function first(text, choice, name = 'a.csv') {
  const { channels } = await chooseStream(await open(name, text), choice);
  return Promise.all(channels.map(async (channel) => (await channel.read(0, 1))[0]));
}

const twice = (header, row) => `${header}\n${row}\n${row}\n`;
const [WXYZ, POSE] = [
  [0.1, 0.3, 0.5, 0.8],
  [0.1, 0.3, 0.5, 0.8, 7, 8, 9],
];
const [XYZW, TUM] = ['0.3,0.5,0.8,0.1', '7,8,9,0.3,0.5,0.8,0.1'];
const ROS = [
  'position.x',
  'position.y',
  'position.z',
  ...'xyzw'.split('').map((a) => `orientation.${a}`),
];

test.each([
  [twice('x,y,z,qx,qy,qz,qw', TUM), {}],
  [twice(ROS.map((name) => `pose.${name}`).join(), TUM), {}],
  [twice('PosX,PosY,PosZ,RotX,RotY,RotZ,RotW', TUM), {}],
  [twice('x,y,z,q1,q2,q3,q4', TUM), { quaternionOrder: 'xyzw' }],
  [twice('', TUM), { quaternionOrder: 'xyzw' }],
  [twice('', `${XYZW},7,8,9`), { quaternionOrder: 'xyzw' }],
  [twice('', TUM), { columns: '6,3,4,5,0,1,2' }],
  [twice('x,y,z,qx,qy,qz,qw', TUM), { columns: 'x,y,z,qx,qy,qz,qw' }],
  [twice('', `1305031102.1,${TUM}`).replaceAll(',', ' '), {}],
])('a pose comes as w, x, y, z, then the position: %j %j', async (text, choice) => {
  expect(await first(text, { space: 'pose', ...choice })).toEqual(POSE);
});

test('a KITTI matrix becomes a pose', async () => {
  expect(await first(twice('', '0 0 1 7 1 0 0 8 0 1 0 9'), { space: 'pose' })).toEqual([
    0.5, 0.5, 0.5, 0.5, 7, 8, 9,
  ]);
});

test('sensors are concatenated, and chosen by name', async () => {
  const text = `DataType=Quaternion\nendheader\n${twice('time\tarm_l\tarm_r', `0\t1,0,0,0\t${WXYZ.join()}`)}`;
  expect(await first(text, { space: 'rotation' }, 'a.sto')).toEqual([1, 0, 0, 0, ...WXYZ]);
  expect(await first(text, { space: 'rotation', columns: 'ARM_R' }, 'a.sto')).toEqual(WXYZ);
  await expect(first(text, { space: 'rotation', columns: 'leg' }, 'a.sto')).rejects.toThrow(
    /sensors are arm_l, arm_r/,
  );
});

test.each([
  [twice('', XYZW), 'rotation', /--quaternion-order/],
  [twice('q0,q1,q2,q3', XYZW), 'rotation', /do not say which is w/],
  [twice('', `0.5,${TUM}`).replaceAll(',', ' '), 'pose', /--columns/],
  [twice('qx,qy,qz,qw,acc_x,acc_y,acc_z', `${XYZW},7,8,9`), 'pose', /no position/],
])('what cannot be known is asked for: %j', (text, space, message) =>
  expect(first(text, { space })).rejects.toThrow(message),
);

describe('the assembly task', () => {
  const { stream, shapes, segments } = assembly({ seed: 5, cycles: 2 });

  test('is the same for a seed, and differs between seeds', () => {
    expect(assembly({ seed: 5, cycles: 2 }).stream).toEqual(stream);
    expect(assembly({ seed: 6, cycles: 2 }).segments).not.toEqual(segments);
  });

  test('has eight steps a car, at different speeds, which cover a stream of unit quaternions', () => {
    const car = 'chassis axle-1 axle-2 wheel wheel wheel wheel deposit';
    expect(segments.map(({ label }) => label).join(' ')).toBe(`${car} ${car}`);
    expect([...segments.map(({ start }) => start), stream.channels[6].length]).toEqual([
      0,
      ...segments.map(({ end }) => end),
    ]);
    expect(new Set(segments.map(({ start, end }) => end - start)).size).toBeGreaterThan(8);
    const norms = stream.channels[0].map((_, i) =>
      Math.hypot(...stream.channels.slice(0, 4).map((c) => c[i])),
    );
    expect(norms.every((norm) => Math.abs(norm - 1) < 1e-12)).toBe(true);
  });

  test('has each step nearest to the example of its label', () => {
    const resampled = ({ channels }, start = 0, end = channels[0].length) =>
      channels.flatMap((c) =>
        Array.from({ length: 20 }, (_, i) => c[Math.floor(start + ((end - start) * i) / 20)]),
      );
    for (const { start, end, label } of segments) {
      const step = resampled(stream, start, end);
      const distance = (name) =>
        Math.hypot(...resampled(shapes[name]).map((value, i) => value - step[i]));
      expect(Object.keys(shapes).toSorted((a, b) => distance(a) - distance(b))[0]).toBe(label);
    }
  });
});
