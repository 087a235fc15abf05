// Objects whose keys a user has named, and so may be "constructor". Each keeps its order.

type Named<Value> = Readonly<Record<string, Value>>;

export function own<Value>(record: Named<Value> | undefined, key: string): Value | undefined {
  return record && Object.hasOwn(record, key) ? record[key] : undefined;
}

export function without<Value>(record: Named<Value>, key: string): Named<Value> {
  return Object.fromEntries(Object.entries(record).filter(([each]) => each !== key));
}

export function withKeyRenamed<Value>(record: Named<Value>, from: string, to: string): Named<Value> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key === from ? to : key, value]));
}

export function mapValues<From, To>(record: Named<From>, change: (value: From) => To): Named<To> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));
}
