import type { Measure } from '@tswarp/core';
import { adtw } from './adtw.js';
import { chebyshev } from './chebyshev.js';
import { cid } from './cid.js';
import { ddtw } from './ddtw.js';
import { deltaDtw } from './delta-dtw.js';
import { dtw } from './dtw.js';
import { edr } from './edr.js';
import { erp } from './erp.js';
import { euclidean } from './euclidean.js';
import { fastDtw } from './fast-dtw.js';
import { frechet } from './frechet.js';
import { gem } from './gem.js';
import { lcss } from './lcss.js';
import { lucky } from './lucky.js';
import { manhattan } from './manhattan.js';
import { minkowski } from './minkowski.js';
import { msm } from './msm.js';
import { mvm } from './mvm.js';
import { needlemanWunsch } from './needleman-wunsch.js';
import { pearson } from './pearson.js';
import { smithWaterman } from './smith-waterman.js';
import { softDtw } from './soft-dtw.js';
import { spring } from './spring.js';
import { twe } from './twe.js';
import { wdtw } from './wdtw.js';

/** Every built-in measure, for programs that let a person choose one by its `id`. */
export const allMeasures: readonly Measure[] = [
  dtw,
  euclidean,
  manhattan,
  chebyshev,
  minkowski,
  pearson,
  cid,
  gem,
  lucky,
  fastDtw,
  spring,
  ddtw,
  wdtw,
  adtw,
  deltaDtw,
  softDtw,
  frechet,
  erp,
  edr,
  lcss,
  mvm,
  msm,
  twe,
  needlemanWunsch,
  smithWaterman,
];
