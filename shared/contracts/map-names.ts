/** The same keys, each with the value made from its name. */
export function mapNames<Name extends string, Value>(
  table: Record<Name, unknown>,
  make: (name: Name) => Value,
): Record<Name, Value> {
  return Object.fromEntries((Object.keys(table) as Name[]).map((name) => [name, make(name)])) as Record<Name, Value>
}
