import { z } from "zod";
import { MM } from "../trims.ts";

export const childrenSettings = {
  children: z
    .boolean()
    .optional()
    .describe("A book for early readers: large type and cells, stars for levels, a chart and a certificate."),
};

/** What a children's book or worksheet adds to its format. */
export const FOR_CHILDREN = { children: true, upright: true, leastCell: 12 * MM } as const;
