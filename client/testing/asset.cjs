// Jest cannot load style sheets or pictures. What they look like is tested in the browser.
module.exports = {};
