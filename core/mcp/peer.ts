const PEER = "@modelcontextprotocol/sdk";

export const INSTALL_HINT = `MCP needs the package ${PEER}. Run \`npm install ${PEER}\` where Holdshort is installed, and start it again.`;

/** A module that imports the optional peer, or nothing if that is not installed. */
export function unlessPeerIsMissing<Module>(loading: Promise<Module>): Promise<Module | undefined> {
  return loading.catch((error: Error & { code?: string }) => {
    if (error.code === "ERR_MODULE_NOT_FOUND" && error.message.includes(`'${PEER}'`)) return undefined;
    throw error;
  });
}
