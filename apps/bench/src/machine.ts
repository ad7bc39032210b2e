import { spawnSync } from 'node:child_process';
import { availableParallelism, cpus } from 'node:os';

export function describeMachine(): string {
  const gpu = spawnSync('nvidia-smi', ['--query-gpu=name', '--format=csv,noheader']);
  const parts = [
    cpus()[0]?.model.trim(),
    `${availableParallelism()} cores`,
    gpu.status === 0 && gpu.stdout.toString().split('\n')[0],
    `Node ${process.versions.node} on ${process.platform} ${process.arch}`,
  ];
  return `Hardware: ${parts.filter(Boolean).join(', ')}.`;
}
