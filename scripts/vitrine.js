#!/usr/bin/env node
import { requireNode } from './setup/require-node.js';

requireNode();
// Loaded only now, since an old Node would fail to parse it. Nor could one parse an `await` here.
void import(new URL('../dist/server/main.js', import.meta.url).href);
