#!/usr/bin/env node
require('./script.js').run();
