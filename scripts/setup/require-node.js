// This file is read by versions of Node that are too old, so it keeps to old syntax.

/** @returns {void} */
export function requireNode() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  if (major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19)) return;
  console.error(`Node ${process.versions.node} is too old. Install Node 20.19, 22.12 or 24.`);
  process.exit(1);
}
