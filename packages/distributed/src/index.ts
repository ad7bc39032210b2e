export {
  type Cluster,
  type ClusterOptions,
  type ClusterReport,
  connect,
  type SharedFile,
} from './cluster.js';
export { type RunningWorker, startWorker, type WorkerOptions } from './worker.js';
