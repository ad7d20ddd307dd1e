/** A variable that several names share. */
export interface Ref<T> {
  value: T;
}

/** A new shared variable. */
export function ref<T>(value: T): Ref<T> {
  return { value };
}

/** A parameter that callers may pass by reference, or as a plain value if they do not want it back. */
export function asRef<T extends number | string>(given: T | Ref<T>): Ref<T> {
  return typeof given === "object" ? given : { value: given };
}

/** A property of some object, seen as a variable. */
class PropertyRef<Holder extends object, Key extends keyof Holder> implements Ref<Holder[Key]> {
  readonly holder: Holder;
  readonly key: Key;

  constructor(holder: Holder, key: Key) {
    this.holder = holder;
    this.key = key;
  }

  get value(): Holder[Key] {
    return this.holder[this.key];
  }

  set value(value: Holder[Key]) {
    this.holder[this.key] = value;
  }
}

/** One field of a record as a shared variable: writing it changes the record. */
export function fieldRef<Holder extends object, Key extends keyof Holder>(
  record: Holder,
  key: Key,
): Ref<Holder[Key]> {
  return new PropertyRef(record, key);
}

/** Where a variable's value really is: two Refs to one array element or field give the same pair. */
export function slotOf<T>(variable: Ref<T>): [holder: object, key: PropertyKey] {
  return variable instanceof PropertyRef ? [variable.holder, variable.key] : [variable, "value"];
}

/** Bytes outside a string variable that hold its characters, such as a part of a file's record buffer. */
export interface StringHome {
  read(): string;
  /** Takes a text of the length that it already has. */
  write(text: string): void;
  /** Called when an assignment has given the variable characters of its own again. */
  left?(): void;
  /** Attaches another variable in this one's stead. */
  readonly passTo?: (variable: Ref<string>) => void;
}

/** The homes of attached variables, by their getters. */
const homes = new WeakMap<object, StringHome>();

/** The home that a string variable is attached to now, if any. */
export function homeOf(variable: Ref<string>): StringHome | undefined {
  const descriptor: { get?: object } | undefined = Object.getOwnPropertyDescriptor(...slotOf(variable));
  return descriptor?.get && homes.get(descriptor.get);
}

/** Makes a string variable, or the array element behind it, a view of `home` until it is next assigned. */
export function attachString(variable: Ref<string>, home: StringHome): void {
  const [holder, key] = slotOf(variable);
  homeOf(variable)?.left?.();
  const get = (): string => home.read();
  const set = (value: string): void => {
    Object.defineProperty(holder, key, { value, writable: true });
    home.left?.();
  };
  homes.set(get, home);
  Object.defineProperty(holder, key, { get, set, configurable: true, enumerable: true });
}

/** The store of LSET, RSET and the MID$ statement, after which a FIELD variable is still part of its buffer. */
export function writeInPlace(variable: Ref<string>, text: string): void {
  const home = homeOf(variable);
  if (home) home.write(text);
  else variable.value = text;
}

/** SWAP of strings that may be FIELD variables, which exchange their places in the record. */
export function swapStrings(a: Ref<string>, b: Ref<string>): void {
  const [giveA, giveB] = [a, b].map((from) => {
    const { value } = from;
    return homeOf(from)?.passTo ?? ((to: Ref<string>): void => void (to.value = value));
  });
  giveA(b);
  giveB(a);
}
