// Reads the bounds that the cascade leaves on a backend, with no threshold to hide a wrong one.
import { byJob } from '@tswarp/core';
import { js } from '@tswarp/js-backend';
import { wasm } from '@tswarp/wasm-backend';
import { expect, test } from 'vitest';
import { someCase } from '../../../test/support/search-checks.ts';
import { addCorners } from '../dist/cascade/corners.js';
import { frameGroups } from '../dist/cascade/group-frames.js';
import { Ladder } from '../dist/cascade/ladder.js';
import { planCascade } from '../dist/cascade/plan.js';
import { WindowScreen } from '../dist/cascade/screen.js';
import { SegmentTotals } from '../dist/cascade/segment-totals.js';
import { createRequest } from '../dist/request.js';
import { REMOVED } from '../dist/windows/frame-rules.js';
import { Windows } from '../dist/windows/frame-windows.js';

const TIGHT = { groups: 0.8, windows: 0.99 };

test.each([js, wasm])('no bound exceeds its distance on $name', async (backend) => {
  const tight = { groups: 0, windows: 0 };
  for (let seed = 1; seed <= (backend === js ? 60 : 300); seed++) {
    const { stream, query, options, distances } = someCase(
      seed,
      seed % 20 === 0 ? [256, 263] : undefined,
    );
    const request = createRequest(stream, query, options);
    const session = await backend.open('float32');
    const plan = planCascade(session, request);
    const { tiling, cell, cellBounds } = plan;
    const windows = new Windows(plan.framing, stream);
    const screenOf = (layout, frames) =>
      new WindowScreen(session, layout, frames, { reach: Infinity }, plan);
    const screen = screenOf(tiling, windows);
    const check = async (name, column, size) => {
      const bounds = await session.read(column);
      distances.forEach((distance, start) => {
        const bound = bounds[Math.floor(tiling.position(start) / size)];
        if (bound === REMOVED || (Number.isNaN(distance) && bound === 0)) return;
        if (!(screen.trueDistance(bound) <= distance))
          expect.fail(
            `seed ${seed}, ${name} at ${start}: ${screen.trueDistance(bound)} > ${distance}`,
          );
        tight[name] += Number(screen.trueDistance(bound) > TIGHT[name] * distance);
      });
    };

    const pooled = tiling.pooled(cell);
    const groups = screenOf(pooled, frameGroups(plan.framing, windows, pooled));
    await new SegmentTotals(groups, plan.segments).bound(groups.everything, 1);
    const { jobs } = await groups.survivors(groups.everything, 1);
    cellBounds.raiseForward(groups, jobs);
    if (cellBounds.canReverse) cellBounds.addReverse(groups, jobs, windows.samples);
    await check('groups', groups.windows.bound, cell);

    const positions = (await session.positions(jobs)).map((position) => position * cell);
    windows.sumUp(windows.tilePositions);
    windows.frame(positions, cell, byJob(groups.least({ jobs, size: 1 }, groups.windows.bound)));
    if (plan.cornerGate) addCorners(screen, screen.everything, plan.query.channels[0]);
    const ladder = new Ladder(screen, plan);
    if (plan.radius === 0) ladder.correlate(screen.everything);
    for (const stage of plan.stages)
      ladder.raise(stage, await screen.survivors(screen.everything, stage.size));
    await check('windows', windows.bound, 1);
    session.close();
  }
  expect(tight.groups).toBeGreaterThan(1000);
  expect(tight.windows).toBeGreaterThan(5000);
});
