import { DropdownMenu, useGraphiQL, useGraphiQLActions } from '@graphiql/react';
import type { ReactNode } from 'react';
import { EXAMPLES, type Example } from './examples.js';

/** Opens an example in a tab. A tab that the user has edited is left alone. */
export function ExamplesMenu(): ReactNode {
  const { tabs, queryEditor, variableEditor } = useGraphiQL(({ tabs, queryEditor, variableEditor }) => ({
    tabs,
    queryEditor,
    variableEditor,
  }));
  const actions = useGraphiQLActions();

  function open({ name, query, variables = '' }: Example): void {
    const index = tabs.findIndex((tab) => tab.query === query);
    if (index >= 0) {
      actions.changeTab(index);
      return;
    }
    actions.addTab();
    queryEditor?.setValue(query);
    variableEditor?.setValue(variables);
    actions.updateActiveTabValues({ query, variables, operationName: name });
  }

  return (
    <DropdownMenu>
      <DropdownMenu.Button className="playground-control" disabled={!queryEditor || !variableEditor}>
        Examples <span aria-hidden="true">▾</span>
      </DropdownMenu.Button>
      <DropdownMenu.Content className="playground-examples" align="start">
        {EXAMPLES.map((example) => (
          <DropdownMenu.Item key={example.name} onSelect={() => open(example)}>
            <b>{example.name}</b> {example.summary}
          </DropdownMenu.Item>
        ))}
      </DropdownMenu.Content>
    </DropdownMenu>
  );
}
