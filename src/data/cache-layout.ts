import { join } from "node:path";
import { cacheFolder } from "../io/cache-folder.js";
import type { CatalogEntry, RemoteFile } from "./catalog.js";

export function corporaFolder(): string {
  return join(cacheFolder(), "corpora");
}

/** Downloads lie as they do on their hosts, so one machine's can be another's mirror. */
export function downloadPath({ path }: RemoteFile): string {
  return join(corporaFolder(), "downloads", path);
}

export function remoteFilesOf(corpus: CatalogEntry): RemoteFile[] {
  return corpus.archive ? [corpus.archive] : corpus.files;
}

/** What is held out depends on which corpora are used together, so each choice has its folder. */
export function preparedFolder(corpora: CatalogEntry[], lang: string): string {
  return join(corporaFolder(), lang, corpora.map(({ name }) => name).join("+"));
}
