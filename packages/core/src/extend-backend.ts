import type { Backend, Schedules, Session } from './backend.js';

/** A backend that runs some schedules its own way, and inherits its memory and the rest from `base`. */
export function extendBackend(
  base: Backend,
  name: string,
  schedules: (inherited: Session) => Partial<Schedules>,
): Backend {
  return {
    name,
    retain: base.retain?.bind(base),
    async open(wanted) {
      const inherited = await base.open(wanted);
      const own = schedules(inherited);
      // A session may be an instance with private fields, which spreading would lose.
      return new Proxy(inherited, {
        get(_, key) {
          const owner = Object.hasOwn(own, key) ? own : inherited;
          const member: unknown = Reflect.get(owner, key);
          return typeof member === 'function' ? (member.bind(owner) as unknown) : member;
        },
      });
    },
  };
}
