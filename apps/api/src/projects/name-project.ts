import { repositoryName, requiredName } from '@rumo/contract';
import { invalidFields } from '../platform/errors.ts';

/** The name that was given, or else that of the repository at `location`. */
export function nameProject(given: string | undefined, location = ''): string {
  const name = given ?? requiredName.safeParse(repositoryName(location)).data;
  if (!name) throw invalidFields([{ field: 'name', message: 'is required', code: 'required' }]);
  return name;
}
