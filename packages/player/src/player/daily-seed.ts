/** The seed of the day, which is its date in UTC, such as 20270131. `time` is in milliseconds since 1970. */
export function dailySeed(time: number): number {
  return Number(new Date(time).toISOString().slice(0, 10).replaceAll('-', ''));
}
