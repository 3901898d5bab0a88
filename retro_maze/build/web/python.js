// A worker in which Python runs, as the page sees it.

// Pyodide and our files, each compressed and in base 64.
export function takeParts() {
  const parts = {};
  for (const chunk of document.querySelectorAll("[data-part]")) {
    parts[chunk.dataset.part] = (parts[chunk.dataset.part] ?? "") + chunk.textContent;
    chunk.remove();
  }
  return parts;
}

// `requests` has a function for each kind of thing that Python asks or tells.
export function startPython(settings, requests) {
  const worker = new Worker(import.meta.resolve("worker.js"), { type: "module" });
  const send = (message) => worker.postMessage(message);
  const questions = new Map();
  let lastId = 0;

  worker.onmessage = ({ data: { kind, value, id, failure } }) => {
    if (kind !== "reply") return requests[kind]?.(value);
    const { resolve, reject } = questions.get(id);
    questions.delete(id);
    return failure ? reject(new Error(failure)) : resolve(value);
  };
  worker.onerror = (error) => requests.end(error.message ?? "The worker did not start.");
  send({ type: "start", language: navigator.language, stored: [], query: [], ...settings });
  return {
    send,
    answer: (value) => send({ type: "answer", value }),
    ask: (kind, value) =>
      new Promise((resolve, reject) => {
        questions.set(++lastId, { resolve, reject });
        send({ type: "question", kind, value, id: lastId });
      }),
    stop() {
      worker.onmessage = null;
      worker.terminate();
    },
  };
}
