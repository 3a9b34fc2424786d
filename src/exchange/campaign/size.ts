/** In bytes. A few hundred thousand entries, and under the longest text that Node can hold. */
export const LARGEST_CAMPAIGN = 400_000_000;
