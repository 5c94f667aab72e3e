// Starts the page's workers. All that they do is in src/worker.rs.

/**
 * A worker's whole script. It is sent as text, so it can use nothing around it.
 * @param {typeof wasm_bindgen} bindings
 */
function runWorker(bindings) {
  onmessage = ({ data: module }) => {
    bindings.initSync({ module });
    bindings.serve();
  };
}

/**
 * Gives a function that starts a worker. A page on `file://` can make one only from a Blob.
 * @param {WebAssembly.Module} module
 */
function workerStarter(module) {
  const script = new Blob([`(${runWorker})((${makeBindings})())`], { type: "text/javascript" });
  const address = URL.createObjectURL(script);
  return () => {
    const worker = new Worker(address);
    worker.postMessage(module);
    return worker;
  };
}
