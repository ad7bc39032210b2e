import { defineConfig } from 'vite';

export default defineConfig({
  // The build works from any folder of any static host.
  base: './',
  // Search loads the WebGPU backend lazily, and the worker has it already: that is no fault.
  worker: { format: 'es', rolldownOptions: { checks: { ineffectiveDynamicImport: false } } },
  build: { target: 'es2025', modulePreload: false },
});
