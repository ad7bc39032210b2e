import { InputError, type Series, toGaplessSamples } from '@tswarp/core';
import { Matrix, SingularValueDecomposition } from 'ml-matrix';
import { checkCount, orthonormal, type Representation, sized } from './representation.js';

export interface PrincipalComponents extends Representation {
  readonly mean: Float64Array;
  /** Orthonormal, by falling variance. */
  readonly components: readonly Float64Array[];
  /** The collection's population variance along each. */
  readonly variances: readonly number[];
}

/** The first `size` principal components of a collection of one length (thesis 2.2.2). */
export function pca(collection: readonly Series[], size: number): PrincipalComponents {
  if (!Array.isArray(collection) || collection.length === 0)
    throw new InputError('pca needs an array of series');
  const { length } = toGaplessSamples(collection[0] as Series, 'series 0');
  checkCount('size', size, 1, Math.min(length, collection.length));
  const rows = new Matrix(
    collection.map((series: Series, k) => sized(series, length, `series ${k}`)),
  );
  const mean = Float64Array.from(rows.mean('column'));
  rows.subRowVector([...mean]);
  const isWide = rows.rows < length;
  const svd = new SingularValueDecomposition(isWide ? rows.transpose() : rows, {
    computeLeftSingularVectors: isWide,
    computeRightSingularVectors: !isWide,
  });
  const basis = isWide ? svd.leftSingularVectors : svd.rightSingularVectors;
  const components = Array.from({ length: size }, (_, k) => Float64Array.from(basis.getColumn(k)));
  const project = (samples: Float64Array) =>
    Float64Array.from(components, (component) =>
      component.reduce((sum, weight, i) => sum + weight * (samples[i] - mean[i]), 0),
    );
  const combine = (code: Float64Array) =>
    mean.map((value, i) => components.reduce((sum, each, k) => sum + each[i] * code[k], value));
  const variances = svd.diagonal.slice(0, size).map((value) => value ** 2 / rows.rows);
  return { ...orthonormal(length, size, project, combine), mean, components, variances };
}
