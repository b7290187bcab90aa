import * as z from "zod";

const item = z.enum(["photo", "album", "invoice", "message"]);
const name = z.string().trim().min(1);
const names = z.array(name).min(1);
const count = z.int().positive();

const reader = z.strictObject({
  /** tu and du, or vous and Sie. */
  isFamiliar: z.boolean().optional(),
  gender: z.enum(["masculine", "feminine"]).optional(),
});

/** What the application knows. Nothing in it is of any one language. */
export const eventSchema = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("shipped"), reader, count }),
  z.strictObject({ type: z.literal("sent"), reader, by: names, item, count }),
  z.strictObject({ type: z.literal("invited"), reader, by: names }),
  z.strictObject({ type: z.literal("deleted"), reader, item, owner: name }),
  z.strictObject({ type: z.literal("unpaid"), reader }),
]);

export type AppEvent = z.infer<typeof eventSchema>;
