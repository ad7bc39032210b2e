// KITTI's poses: the top three rows of a 4 x 4 matrix, row by row, on one line.
import { InputError } from '@tswarp/core';
import { refusal } from '../bytes.js';
import { createChannel } from '../channel.js';
import type { Channel, Dataset } from '../dataset.js';
import { isUnit } from './layouts.js';

const ROTATION = [0, 1, 2, 4, 5, 6, 8, 9, 10];
const POSITION = [3, 7, 11];

/** The pose's seven channels, if the twelve are such matrices. */
export async function kittiPose(
  dataset: Dataset,
  cells: Channel[],
): Promise<Channel[] | undefined> {
  if (cells.length !== 12) return undefined;
  for (const row of [0, 4, 8]) if (!(await isUnit(cells.slice(row, row + 3)))) return undefined;
  const { matrixToQuaternion } = await import('@tswarp/lie-groups');

  async function convert(start: number, end: number) {
    const parts = await Promise.all(ROTATION.map((cell) => cells[cell].read(start, end)));
    const quaternions = new Float64Array(4 * (end - start)).fill(NaN);
    for (let i = 0; i < end - start; i++) {
      const matrix = parts.map((part) => part[i]);
      try {
        if (matrix.every(Number.isFinite)) quaternions.set(matrixToQuaternion(matrix), 4 * i);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        throw refusal(dataset, `sample ${start + i}: ${error.message}`);
      }
    }
    return quaternions;
  }

  // The four channels are asked for the same range in turn.
  let last: { range: string; quaternions: Promise<Float64Array> } | undefined;
  const quaternion = ['w', 'x', 'y', 'z'].map((name, part) => {
    const fill = async (start: number, into: Float64Array) => {
      const range = `${start}+${into.length}`;
      if (last?.range !== range) last = { range, quaternions: convert(start, start + into.length) };
      const quaternions = await last.quaternions;
      for (let i = 0; i < into.length; i++) into[i] = quaternions[4 * i + part];
    };
    return createChannel({ name, length: cells[0].length }, fill, 4);
  });
  return [...quaternion, ...POSITION.map((cell) => cells[cell])];
}
