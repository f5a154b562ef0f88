import 'graphiql/style.css';
import { useGraphiQL } from '@graphiql/react';
import { GraphiQL } from 'graphiql';
import { useEffect } from 'react';
import { createRoot } from 'react-dom/client';
import { TABS } from './tabs.js';
import { createExampleTransport } from './transport.js';

Object.assign(globalThis, {
  MonacoEnvironment: {
    getWorker(_: string, label: string): Worker {
      const name = label === 'json' || label === 'graphql' ? label : 'editor';
      return new Worker(new URL(`${name}.worker.js`, import.meta.url), { type: 'module' });
    },
  },
});

let setVariablesText: ((text: string) => void) | undefined;

/** Draws nothing. It gives the transport, which lives outside React, the variables editor. */
function VariablesLink(): null {
  const editor = useGraphiQL((state) => state.variableEditor);
  useEffect(() => {
    setVariablesText = (text) => editor?.setValue(text);
  }, [editor]);
  return null;
}

const transport = createExampleTransport((variables) => setVariablesText?.(JSON.stringify(variables, null, 2)));

createRoot(document.getElementById('root') ?? document.body).render(
  <GraphiQL transport={transport} defaultTabs={TABS} defaultEditorToolsVisibility="variables">
    <VariablesLink />
  </GraphiQL>,
);
