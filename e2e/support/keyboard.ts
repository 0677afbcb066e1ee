const CONTROLS = 'a[href], button, input, select, textarea, summary, [role=button], [tabindex="0"]';

/** Runs in the page. Notes how each control looks before it has the focus. */
function watchControls(selector) {
  // A control may be shown by its label or its box, and so may its focus.
  const lookOf = (control) =>
    [control, control.parentElement, control.nextElementSibling, ...(control.labels ?? [])]
      .filter(Boolean)
      .map((element) => getComputedStyle(element))
      .map(
        (style) =>
          `${parseFloat(style.outlineWidth) ? style.outlineStyle : 'none'} ${style.boxShadow}`,
      )
      .join();
  // Tab stops once in a group of radio buttons, and the arrow keys do the rest.
  const stopOf = (control) => (control.type === 'radio' ? control.name : control);

  (document.activeElement as HTMLElement).blur();
  const controls = [...document.querySelectorAll(selector)].filter(
    (control) =>
      control.checkVisibility({ visibilityProperty: true }) &&
      !control.matches(':disabled, [inert] *'),
  );
  const restingLooks = new Map(controls.map((control) => [control, lookOf(control)]));
  const faults = new Map(controls.map((control) => [stopOf(control), ['unreached', control]]));

  return {
    count: controls.length,
    noteFocus() {
      const control = document.activeElement;
      if (!restingLooks.has(control)) return;
      if (lookOf(control) !== restingLooks.get(control)) faults.delete(stopOf(control));
      else faults.set(stopOf(control), ['focus not shown', control]);
    },
    faults: () => [...faults.values()].map(([fault, control]) => `${fault}: ${control.outerHTML}`),
  };
}

/** Tabs round the page, and lists the controls that it missed or that did not show their focus. */
export async function findKeyboardFaults(page) {
  const watcher = await page.evaluateHandle(watchControls, CONTROLS);
  // Scrolling boxes and the browser's own bar are stops too.
  const presses = (await watcher.evaluate(({ count }) => count)) + 5;
  for (let pressed = 0; pressed < presses; pressed += 1) {
    await page.keyboard.press('Tab');
    await watcher.evaluate(({ noteFocus }) => noteFocus());
  }
  return watcher.evaluate(({ faults }) => faults());
}
