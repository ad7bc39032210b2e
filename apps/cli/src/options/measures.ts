import type { Measure } from '@tswarp/core';

/** A run loads only the measure that it names. */
export const MEASURES = {
  dtw: async () => (await import('@tswarp/measures/dtw')).dtw,
  euclidean: async () => (await import('@tswarp/measures/euclidean')).euclidean,
  manhattan: async () => (await import('@tswarp/measures/manhattan')).manhattan,
  chebyshev: async () => (await import('@tswarp/measures/chebyshev')).chebyshev,
  minkowski: async () => (await import('@tswarp/measures/minkowski')).minkowski,
  pearson: async () => (await import('@tswarp/measures/pearson')).pearson,
  cid: async () => (await import('@tswarp/measures/cid')).cid,
  gem: async () => (await import('@tswarp/measures/gem')).gem,
  lucky: async () => (await import('@tswarp/measures/lucky')).lucky,
  'fast-dtw': async () => (await import('@tswarp/measures/fast-dtw')).fastDtw,
  spring: async () => (await import('@tswarp/measures/spring')).spring,
  ddtw: async () => (await import('@tswarp/measures/ddtw')).ddtw,
  wdtw: async () => (await import('@tswarp/measures/wdtw')).wdtw,
  adtw: async () => (await import('@tswarp/measures/adtw')).adtw,
  'delta-dtw': async () => (await import('@tswarp/measures/delta-dtw')).deltaDtw,
  'soft-dtw': async () => (await import('@tswarp/measures/soft-dtw')).softDtw,
  frechet: async () => (await import('@tswarp/measures/frechet')).frechet,
  erp: async () => (await import('@tswarp/measures/erp')).erp,
  edr: async () => (await import('@tswarp/measures/edr')).edr,
  lcss: async () => (await import('@tswarp/measures/lcss')).lcss,
  mvm: async () => (await import('@tswarp/measures/mvm')).mvm,
  msm: async () => (await import('@tswarp/measures/msm')).msm,
  twe: async () => (await import('@tswarp/measures/twe')).twe,
  'needleman-wunsch': async () =>
    (await import('@tswarp/measures/needleman-wunsch')).needlemanWunsch,
  'smith-waterman': async () => (await import('@tswarp/measures/smith-waterman')).smithWaterman,
} satisfies Record<string, () => Promise<Measure>>;
