/** How setup tells its user what it is doing. */
export interface Reporter {
  say(message: string): void;
  downloading(bytes: number, total: number): void;
  compiling(done: number, total: number): void;
}
