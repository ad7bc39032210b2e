// Reads the bounds that the cascade leaves on a backend, with no threshold to hide a wrong one.
import { js } from '@tswarp/js-backend';
import { wasm } from '@tswarp/wasm-backend';
import { expect, test } from 'vitest';
import { someCase } from '../../../test/support/search-checks.ts';
import { Ladder } from '../dist/cascade/ladder.js';
import { planCascade } from '../dist/cascade/plan.js';
import { WindowScreen } from '../dist/cascade/screen.js';
import { SegmentTotals } from '../dist/cascade/segments.js';
import { createRequest } from '../dist/request.js';
import { REMOVED } from '../dist/windows/frame-rules.js';
import { windowFramer } from '../dist/windows/frame-windows.js';

test.each([js, wasm])('no bound exceeds its distance on $name', async (backend) => {
  let tight = 0;
  for (let seed = 1; seed <= (backend === js ? 60 : 300); seed++) {
    const { stream, query, options, distances } = someCase(seed);
    const request = createRequest(stream, query, options);
    const session = await backend.open('float32');
    const plan = planCascade(session, request);
    const windows = await windowFramer(session, request, plan.query, plan.tiling)(stream);
    const screen = new WindowScreen(
      session,
      plan.tiling,
      windows,
      { reach: Infinity },
      plan.query.unit,
    );
    const [totals, ladder] = [new SegmentTotals(screen, plan.segments), new Ladder(screen, plan)];
    plan.segments.boundPasses.forEach((pass, i) =>
      totals.addSegments(screen.everything, pass, i === 0),
    );
    if (plan.segments.hasCorners) totals.addCorners(screen.everything);
    if (plan.radius === 0) ladder.correlate(screen.everything);
    if (plan.tiling.margin > 0) ladder.envelopeStream(screen.everything);
    for (const stage of plan.stages)
      ladder.raise(stage, await screen.survivors(screen.everything, stage.bounds.size));
    const bounds = await session.read(windows.bound);
    session.close();
    distances.forEach((distance, start) => {
      const bound = bounds[plan.tiling.position(start)];
      if (bound === REMOVED) return;
      if (!(screen.trueDistance(bound) <= distance))
        expect.fail(`seed ${seed}, start ${start}: ${screen.trueDistance(bound)} > ${distance}`);
      tight += Number(screen.trueDistance(bound) > 0.99 * distance);
    });
  }
  expect(tight).toBeGreaterThan(5000);
});
