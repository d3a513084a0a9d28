// Runs one job. Like the page's solver it lives in a worker, which may sleep while pool threads work.
self.onmessage = async ({ data: { section, job } }) => {
  try {
    const { default: measure } = await import(`./sections/${section}.mjs`);
    self.postMessage(await measure(job));
  } catch (error) {
    self.postMessage({ error: String(error) });
  }
};
