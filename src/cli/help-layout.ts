import { Help, type HelpConfiguration } from "commander";

const WIDEST_TERM = 26;
const usual = new Help();

/** A flag with many choices gets a line of its own. It would else leave no room to wrap any description. */
export const HELP_LAYOUT: HelpConfiguration = {
  showGlobalOptions: true,
  padWidth: (command, help) => Math.min(WIDEST_TERM, usual.padWidth(command, help)),
  formatItem(term, width, description, help) {
    const item = (head: string): string =>
      usual.formatItem.call(help, head, width, description, help);
    return term.length > width ? `  ${term}\n${item("")}` : item(term);
  },
};
