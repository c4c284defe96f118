// Fields that are worked out when they are first read, on an object that stays plain.

/** A hidden key, which copying, posting and comparing all pass over. */
const SOURCE = Symbol("source of the lazy fields");

interface Holder<Fields> {
  [SOURCE](): Fields;
}

/**
 * Gives a function that adds these fields to an object. They are enumerable, so a copy of the object has their values.
 *
 * All the objects share their getters. If each had its own, JavaScript engines would read its other fields more slowly.
 */
export function lazyFields<Fields>(names: readonly (keyof Fields)[]) {
  const describe = (name: keyof Fields): PropertyDescriptor => ({
    enumerable: true,
    configurable: true,
    get(this: Holder<Fields>) {
      return this[SOURCE]()[name];
    },
    set(value: unknown) {
      Object.defineProperty(this, name, { value, writable: true });
    },
  });
  const descriptors = Object.fromEntries(names.map((name) => [name, describe(name)]));

  return <Target extends object>(target: Target, workOut: () => Fields): Target & Fields => {
    let known: Fields | undefined;
    Object.defineProperty(target, SOURCE, { value: () => (known ??= workOut()) });
    return Object.defineProperties(target, descriptors) as Target & Fields;
  };
}
