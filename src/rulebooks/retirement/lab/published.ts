/** One row of the article's table. Its figures came from a simulation, and are only ever shown as "published". */
export interface PublishedRow {
  readonly uneventfulPercent: number;
  readonly uneventfulChecks: number;
  readonly deadChecks: number;
  readonly desperateChecks: number;
}

/** From “Trauma and Forced Retirement in DCC”, Take on Rules, 2017, by starting complication die. */
export const PUBLISHED: Readonly<Record<string, PublishedRow>> = {
  d3: { uneventfulPercent: 54.9, uneventfulChecks: 7.42, deadChecks: 9.65, desperateChecks: 3.12 },
  d4: { uneventfulPercent: 42.33, uneventfulChecks: 6.96, deadChecks: 7.95, desperateChecks: 2.56 },
  d5: { uneventfulPercent: 34.36, uneventfulChecks: 7.1, deadChecks: 7.08, desperateChecks: 2.25 },
  d6: { uneventfulPercent: 28.8, uneventfulChecks: 7.55, deadChecks: 6.52, desperateChecks: 2.09 },
  d7: { uneventfulPercent: 24.75, uneventfulChecks: 8.17, deadChecks: 6.15, desperateChecks: 1.96 },
  d8: { uneventfulPercent: 22, uneventfulChecks: 8.86, deadChecks: 5.84, desperateChecks: 1.87 },
  d10: { uneventfulPercent: 18.78, uneventfulChecks: 9.52, deadChecks: 5.34, desperateChecks: 1.72 },
  d12: { uneventfulPercent: 16.98, uneventfulChecks: 10.3, deadChecks: 4.98, desperateChecks: 1.6 },
  d14: { uneventfulPercent: 15.76, uneventfulChecks: 11.18, deadChecks: 4.71, desperateChecks: 1.52 },
  d16: { uneventfulPercent: 15.04, uneventfulChecks: 12.07, deadChecks: 4.49, desperateChecks: 1.45 },
  d20: { uneventfulPercent: 14.26, uneventfulChecks: 12.97, deadChecks: 4.13, desperateChecks: 1.34 },
  d24: { uneventfulPercent: 13.76, uneventfulChecks: 13.84, deadChecks: 3.9, desperateChecks: 1.28 },
  d30: { uneventfulPercent: 13.44, uneventfulChecks: 14.79, deadChecks: 3.7, desperateChecks: 1.21 },
};
