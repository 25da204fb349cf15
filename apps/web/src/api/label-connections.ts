/** Labels each connection by its name. Where names clash it adds the model and, where that is not enough, a number. */
export function labelConnections<Choice extends { name: string; model: string | null }>(
  all: Choice[],
): (Choice & { label: string })[] {
  return all.map((choice) => {
    const namesakes = all.filter(({ name }) => name === choice.name);
    const twins = namesakes.filter(({ model }) => model === choice.model);
    const parts = [
      choice.name,
      twins.length < namesakes.length && choice.model,
      twins.length > 1 && twins.indexOf(choice) + 1,
    ];
    return { ...choice, label: parts.filter(Boolean).join(' · ') };
  });
}
