/** An element of index.html. */
export const byId = <T extends Element = HTMLElement>(id: string) =>
  document.querySelector<T>(`#${id}`)!;

/** Unlike FormData, this also reads disabled fields. */
export const field = (form: HTMLFormElement, name: string) =>
  form.elements.namedItem(name) as HTMLSelectElement;

/** Calls `apply` when a field changes to a valid value. Enter submits nothing. */
export function onChange(form: HTMLFormElement, apply: () => unknown): void {
  form.onsubmit = (event) => event.preventDefault();
  form.onchange = () => form.reportValidity() && apply();
}
