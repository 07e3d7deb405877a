// anywidget calls this before it runs a widget's own code, so only an extension of the page can
// supply it in time. It came in Safari 17.4, Chrome 116 and Firefox 124.
if (!AbortSignal.any) {
  AbortSignal.any = (signals) => {
    const controller = new AbortController();
    for (const signal of signals) {
      const follow = () => controller.abort(signal.reason);
      if (signal.aborted) follow();
      else signal.addEventListener("abort", follow, { signal: controller.signal });
    }
    return controller.signal;
  };
}

// anywidget gives a widget two seconds to start, and after that drops every reply to it for good.
// A slow or busy tablet can take longer, so that one deadline becomes a minute.
const timeout = AbortSignal.timeout.bind(AbortSignal);
AbortSignal.timeout = (ms) =>
  timeout(ms === 2000 && new Error().stack?.includes("/anywidget/") ? 60_000 : ms);

// JupyterLab and Voilà look here for what an extension shares, which is nothing.
window._JUPYTERLAB = Object.assign(window._JUPYTERLAB || {}, {
  "mathdice-polyfills": { init() {} },
});
