import { expect, test, vi } from "vitest";
import { Memo } from "../src/memo.js";

test("a result is computed once, even if it is undefined", () => {
  const [memo, compute] = [new Memo(), vi.fn()];
  for (const key of ["a", "b", "a"]) memo.get(key, compute);
  expect(compute.mock.calls).toEqual([["a"], ["b"]]);
});

test("by default, a long stream of new keys pushes the first one out", () => {
  const memo = new Memo();
  for (let key = 0; key < 20_000; key++) memo.get(String(key), () => "old");
  expect(["19999", "0"].map((key) => memo.get(key, () => "new"))).toEqual(["old", "new"]);
});
