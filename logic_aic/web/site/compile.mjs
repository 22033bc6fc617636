// Runs bytecode.py in Pyodide, under Node.js, on the folder that holds this file. Its argument is Pyodide's URL.

import { fileURLToPath } from "node:url";

const { loadPyodide } = await import(process.argv[2]);
const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } }); // the bytecode is smaller without columns
pyodide.mountNodeFS("/scratch", fileURLToPath(new URL(".", import.meta.url)));
try {
  pyodide.runPython("import runpy; runpy.run_path('/scratch/bytecode.py', run_name='__main__')");
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
