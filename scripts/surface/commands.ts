import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Command, type Option } from "commander";

/** Every command of a built package, with its arguments and its flags, hidden ones too. */
export async function describeCommands(root: string): Promise<string[]> {
  const lines: string[] = [];
  // The program is caught as it is about to read its arguments.
  Command.prototype.parseAsync = function (this: Command): Promise<Command> {
    lines.push(...describe(this, this.name()));
    return Promise.resolve(this);
  };
  await import(pathToFileURL(join(root, "dist/cli/main.js")).href);
  if (lines.length === 0) throw new Error("the command line did not call parseAsync");
  return lines;
}

function describe(command: Command, path: string): string[] {
  const operands = command.registeredArguments.map(
    ({ required, variadic }, at) =>
      `argument ${at + 1}${variadic ? "..." : ""}${required ? " (required)" : ""}`,
  );
  const flags = command.options.flatMap((option) => {
    const { short, long, mandatory } = option;
    const values = valuesOf(option);
    return [short, long].flatMap((flag) =>
      values.flatMap((value) =>
        flag === undefined ? [] : `${flag} ${value}${mandatory ? " (required)" : ""}`.trimEnd(),
      ),
    );
  });
  return [
    path,
    ...[...operands, ...flags].map((part) => `${path} ${part}`),
    ...command.commands.flatMap((each) =>
      [each.name(), ...each.aliases()].flatMap((name) => describe(each, `${path} ${name}`)),
    ),
  ];
}

/** Each choice; or else only whether it takes values, since their names in the help may change. */
function valuesOf({ flags, argChoices, required, optional, variadic }: Option): string[] {
  const listed = /<(\S+\|\S+)>/.exec(flags)?.[1]?.split("|");
  const value = variadic ? "value..." : "value";
  return argChoices ?? listed ?? [required ? `<${value}>` : optional ? `[${value}]` : ""];
}
