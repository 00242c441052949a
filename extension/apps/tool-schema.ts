/** A definition of the contract as a tool: its description, and its schema with every reference written out. */
export function describeTool<Definitions extends object>(
  definitions: Definitions,
  name: keyof Definitions,
): { description: string; inputSchema: object } {
  const inline = (_: string, value?: { $ref?: string; description?: string }): unknown =>
    value?.$ref
      ? { ...Reflect.get(definitions, value.$ref.replace("#/$defs/", "")), description: value.description }
      : value;
  const { description, ...inputSchema } = JSON.parse(JSON.stringify(definitions[name], inline));
  return { description, inputSchema };
}
