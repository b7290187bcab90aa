import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { basename, join } from "node:path";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { getCorpora, listCorpora, readCorpus } from "../../src/index.js";
import { serveFiles } from "../support/file-server.js";
import { collect, fileWith, folderWith, linesOf } from "../support/files.js";
import * as releases from "./releases.js";

const { DOCUMENTS, pmb4Files, pmb5Files, zipOf } = releases;
const [PMB_4, PMB_5] = ["/releases/pmb-4.0.0.zip", "/releases/pmb-5.1.0.zip"];
const GERMAN_TEST = "/UniversalDependencies/UD_German-GSD/r2.18/de_gsd-ud-test.conllu";

let host, cache;
beforeEach(async () => {
  [host, cache] = [await serveFiles(releases.officialFiles()), folderWith()];
  vi.stubEnv("M2T_CACHE", cache);
  vi.stubEnv("M2T_DATA_MIRROR", host.url);
});
afterEach(() => vi.unstubAllEnvs());

const get = (names, options) => getCorpora({ names, lang: "nl", verify: false, ...options });
const documentsIn = async (path) =>
  (await collect(readCorpus(path))).map(({ id, text, sbn }) => ({ id, text, sbn }));

test.each([
  ["pmb-4.0.0", "bronze"],
  ["pmb-5.1.0", "copper"],
])("%s gives the official splits, and nothing else is unpacked", async (name, rough) => {
  const { folder, training } = await get([name]);
  const at = (split) => join(folder, `${split === "bronze" ? rough : split}.sbn`);
  expect(training).toEqual({
    lang: "nl",
    train: [at("silver"), at("bronze")],
    fineTune: [at("gold")],
    dev: [at("dev")],
  });
  for (const split in DOCUMENTS) expect(await documentsIn(at(split))).toEqual(DOCUMENTS[split]);
  expect(readdirSync(folder).filter((file) => !file.endsWith(".sbn"))).toEqual([
    "corpora.json",
    "left-out.txt",
  ]);
});

test.each([
  ["nl", { gold: 40, dev: 20, test: 40 }],
  ["it", { gold: 50, dev: 20, test: 30 }],
  ["de", { gold: 70, dev: 10, test: 20 }],
  ["en", { gold: 80, dev: 5, test: 10, eval: 5 }],
])("PMB 4 in %s is split by its hundred parts", async (lang, counts) => {
  const gold = Array.from({ length: 100 }, (_, part) => ({
    id: `p${String(part).padStart(2, "0")}/d0001`,
    text: `Dog ${part}`,
    sbn: "dog.n.01",
  }));
  host.files[PMB_4] = zipOf({ ...pmb4Files(DOCUMENTS, "zh"), ...pmb4Files({ gold }, lang) });
  const { files, training } = await get(["pmb-4.0.0"], { lang });
  const found = files.map(({ path, records }) => [basename(path, ".sbn"), records]);
  expect(Object.fromEntries(found)).toEqual(counts);
  expect([training.train.map((path) => basename(path)), training.fineTune]).toEqual([
    ["gold.sbn"],
    undefined,
  ]);
});

describe("no dev or test document is trained on", () => {
  const { gold, silver, bronze, dev, test: tests } = DOCUMENTS;

  test("whether it comes back by its id or by its sentence, or is malformed", async () => {
    const broken = { id: "p45/d0900", text: "Een kapotte zin.", sbn: "dog.n.01 Agent -7" };
    const leaks = [
      { ...tests[0], text: "Een verbeterde zin." },
      { ...dev[0], id: "p12/d0901", text: dev[0].text.toUpperCase().replace(".", " .") },
      { ...broken, id: "p12/d0902", sbn: "dog.n.01" },
    ];
    const faulty = [
      { id: "p20/d0903", text: "Leeg.", sbn: "" },
      { id: "p20/d0904", sbn: "dog.n.01" },
    ];
    host.files[PMB_4] = zipOf(
      pmb4Files({
        ...DOCUMENTS,
        silver: [...leaks, ...silver],
        bronze: [...faulty, ...bronze],
        test: [broken, ...tests],
      }),
    );
    const { folder, training } = await get(["pmb-4.0.0"]);
    expect(await Promise.all(training.train.map(documentsIn))).toEqual([silver, bronze]);
    expect(linesOf(join(folder, "left-out.txt"))).toEqual([
      expect.stringMatching(/^test.sbn: p45\/d0900: Agent -7/),
      "silver.sbn: p45/d0000: a test document has its id or sentence",
      "silver.sbn: p12/d0901: a dev document has its id or sentence",
      "silver.sbn: p12/d0902: a test document has its id or sentence",
      "bronze.sbn: p20/d0903: the record ends before its graph",
      "bronze.sbn: p20/d0904: the graph has no sentence",
    ]);
  });

  test("when two releases split them differently", async () => {
    const moved = { gold: [tests[0], gold[1]], dev: [tests[1], dev[0]], test: [gold[0]] };
    host.files[PMB_5] = zipOf(pmb5Files({ ...DOCUMENTS, ...moved }));
    const { training } = await get(["pmb-5.1.0", "pmb-4.0.0"]);
    expect(await Promise.all(training.fineTune.map(documentsIn))).toEqual([
      gold.slice(1),
      [gold[1]],
    ]);
    expect(await Promise.all(training.dev.map(documentsIn))).toEqual([dev, [dev[0]]]);
  });

  test("when treebanks share sentences, whose other lines stay as they were", async () => {
    const { training } = await get(["UD_French-GSD", "ud-french-sequoia"], { lang: undefined });
    const kept = releases.sentencesOf("treebank.conllu").slice(2, -2);
    expect(training.train.map((path) => readFileSync(path, "utf8"))).toEqual(
      [kept, kept.toReversed()].map((sentences) => `${sentences.join("\n\n")}\n\n`),
    );
  });

  test.each(["<html>Sign in</html>", ""])("when a test file is %j", async (content) => {
    host.files[GERMAN_TEST] = content;
    await expect(get(["ud-german-gsd"], { lang: "de" })).rejects.toThrow(
      /de_gsd-ud-test.conllu: no record can be read/,
    );
  });
});

describe("the cache", () => {
  test("is filled once, even by two calls at a time, and is mended without the network", async () => {
    const onProgress = vi.fn();
    const both = await Promise.all([1, 2].map(() => get(["pmb-5.1.0"], { onProgress })));
    expect(both[0]).toEqual(both[1]);
    const total = host.files[PMB_5].length;
    const downloaded = { type: "download", file: "pmb-5.1.0.zip", done: total, total };
    expect(onProgress).toHaveBeenCalledWith(downloaded);
    rmSync(both[0].training.dev[0]);
    expect(await get(["pmb-5.1.0"])).toEqual(both[0]);
    expect([host.requests.length, existsSync(both[0].training.dev[0])]).toEqual([1, true]);
    const listed = (await listCorpora()).filter((corpus) => corpus.downloaded);
    expect(listed.map(({ name }) => name)).toEqual(["pmb-5.1.0"]);
  });

  test("does not need its downloads once the files are made", async () => {
    const prepared = await get(["pmb-5.1.0"]);
    rmSync(join(cache, "corpora/downloads"), { recursive: true });
    expect([await get(["pmb-5.1.0"]), host.requests.length]).toEqual([prepared, 1]);
  });

  test("is replaced by force, but not by a failure", async () => {
    const prepared = await get(["pmb-5.1.0"]);
    host.files[PMB_5] = "<html>";
    await expect(get(["pmb-5.1.0"], { force: true })).rejects.toThrow(/not a whole zip.*--force/);
    expect(await get(["pmb-5.1.0"])).toEqual(prepared);
    host.files[PMB_5] = zipOf(pmb5Files({ ...DOCUMENTS, silver: [], bronze: [] }));
    const { training } = await get(["pmb-5.1.0"], { force: true });
    expect(training.train).toEqual(prepared.training.fineTune);
  });

  test("keeps a download when force cannot fetch its like", async () => {
    await get(["pmb-5.1.0"]);
    const archive = Buffer.from(host.files[PMB_5]);
    host.files[PMB_5] = undefined;
    await expect(get(["pmb-5.1.0"], { force: true })).rejects.toThrow(/404/);
    expect(readFileSync(join(cache, "corpora/downloads", PMB_5))).toEqual(archive);
  });

  test("keeps a download when force fetches one with a wrong checksum", async () => {
    await get(["pmb-4.0.0"]);
    const archive = Buffer.from(host.files[PMB_4]);
    host.files[PMB_4] = "<html>";
    await expect(get(["pmb-4.0.0"], { force: true, verify: true })).rejects.toThrow(
      /checksum.*is kept/,
    );
    const kept = join(cache, "corpora/downloads", PMB_4);
    expect([readFileSync(kept), existsSync(`${kept}.new`)]).toEqual([archive, false]);
  });

  test.runIf(process.platform === "linux")("on a full disk says so", async () => {
    mkdirSync(join(cache, "corpora/downloads/releases"), { recursive: true });
    symlinkSync("/dev/full", join(cache, "corpora/downloads", `${PMB_5}.partial`));
    await expect(get(["pmb-5.1.0"])).rejects.toMatchObject({
      code: "CACHE_UNWRITABLE",
      message: expect.stringMatching(/the disk is full; M2T_CACHE/),
    });
  });

  test("that is a file says so", async () => {
    vi.stubEnv("M2T_CACHE", fileWith(""));
    await expect(get(["pmb-5.1.0"])).rejects.toMatchObject({ code: "CACHE_UNWRITABLE" });
  });
});

test.each([
  ["is missing", undefined, "DOWNLOAD_FAILED", /answered 404 Not Found\nGive another mirror/],
  [
    "has another layout",
    zipOf({ a: "" }),
    "BAD_ARCHIVE",
    /no gold training documents in split\/nl/,
  ],
  ["leads out", zipOf({ ...pmb5Files(), "../../x": "" }), "BAD_ARCHIVE", /outside its folder/],
])("an archive that %s is an error, and no folder is left", async (_, content, code, message) => {
  host.files[PMB_5] = content;
  const failure = { name: "DataError", code, message: expect.stringMatching(message) };
  await expect(get(["pmb-5.1.0"])).rejects.toMatchObject(failure);
  const left = readdirSync(cache, { recursive: true });
  expect(left.filter((name) => !/^corpora(.(nl$|downloads)|$)/.test(name))).toEqual([]);
});

test("a wrong checksum is refused each time, without losing the download", async () => {
  for (let time = 0; time < 2; time++) {
    await expect(get(["pmb-4.0.0"], { verify: undefined })).rejects.toMatchObject({
      code: "CHECKSUM_MISMATCH",
    });
  }
  await get(["pmb-4.0.0"]);
  expect(host.requests).toHaveLength(1);
});

test.each([
  [["pmb-9"], {}, /no corpus is called "pmb-9"; there are pmb-4.0.0, /],
  [["pmb-5.1.0"], { lang: undefined }, /--lang\) is needed: pmb-5.1.0 has nl, de, it, en/],
  [["pmb-5.1.0"], { lang: "fr" }, /but not fr/],
  [["ud-french-gsd", "ud-german-gsd"], { lang: undefined }, /ud-german-gsd has de, but not fr/],
  [["pmb-5.1.0", "ud-german-gsd"], { lang: "de" }, /different engines/],
  [["pmb-5.1.0"], { mirror: "a-folder" }, /mirror: expected a URL/],
  [[], {}, /names/],
])("%j with %j is wrong usage", async (names, options, message) => {
  const failure = { code: "USAGE", message: expect.stringMatching(message) };
  await expect(get(names, options)).rejects.toMatchObject(failure);
  expect(host.requests).toEqual([]);
});
