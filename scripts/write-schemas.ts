import { writeJsonSchemas } from '../src/lib/server/json-schemas.ts';

writeJsonSchemas('dist/schema');
