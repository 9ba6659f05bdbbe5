const FOLDERS = '^(cli|embed|engine|journeys|renderer|schemas|server|stories|tests|scripts)/';

const mayImport = (folder, allowed) => ({
  name: `${folder.replace(/\W+/g, '-')}-imports`,
  severity: 'error',
  from: { path: `^${folder}/` },
  to: { path: FOLDERS, pathNot: `^(${[`${folder}/`, ...allowed].join('|')})` },
});

module.exports = {
  forbidden: [
    mayImport('schemas', []),
    mayImport('engine', ['schemas/']),
    mayImport('engine/expression', []),
    // The browser ships no parser and no linter.
    mayImport('engine/runtime', ['engine/expression/(evaluate/|ast\\.ts|json\\.ts)']),
    mayImport('renderer', ['engine/runtime/']),
    mayImport('server', ['engine/']),
    mayImport('embed', ['cli/', 'engine/', 'renderer/']),
    // A host's page ships no compiler.
    mayImport('embed/react', ['embed/(journey|contents|server-address)\\.ts', 'engine/runtime/', 'renderer/']),
    mayImport('cli', [
      'embed/module-declarations\\.ts',
      'engine/',
      'renderer/',
      'schemas/',
      'server/',
      'stories/story/',
    ]),
    mayImport('stories', ['engine/(runtime|scenario)/', 'renderer/', 'schemas/types\\.ts']),
    mayImport('journeys', ['server/index\\.ts']),
    {
      name: 'engine-runs-anywhere',
      severity: 'error',
      from: { path: '^engine/' },
      to: { dependencyTypes: ['core'] },
    },
    {
      name: 'engine-has-no-react',
      severity: 'error',
      from: { path: '^engine/' },
      to: { path: 'node_modules/(react|@rjsf)' },
    },
    {
      name: 'renderer-has-no-node',
      severity: 'error',
      from: { path: '^(renderer|embed/react)/' },
      to: { dependencyTypes: ['core'] },
    },
    {
      name: 'product-needs-no-dev-package',
      severity: 'error',
      // The journeys are not part of the package, and what only they need is not installed with it.
      from: { pathNot: '^journeys/' },
      to: { dependencyTypes: ['npm-dev', 'npm-no-pkg'], dependencyTypesNot: ['type-only', 'npm-peer'] },
    },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default'] },
  },
};
