// Jest cannot load style sheets, and no test of logic needs their class names.
module.exports = {};
