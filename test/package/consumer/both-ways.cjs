// Loads the modules that its arguments name with `require` and with `import`, and prints what each gave.
async function describe(name) {
  const [required, imported] = [require(name), await import(name)];
  return {
    required: Object.keys(required).sort(),
    imported: Object.keys(imported).sort(),
    errorsThatDiffer: Object.keys(imported).filter((key) => key.endsWith("Error") && required[key] !== imported[key]),
  };
}

(async () => {
  const modules = [];
  for (const name of process.argv.slice(2)) modules.push(await describe(name));
  console.log(JSON.stringify(modules));
})();
