// Zod probes for `new Function` as each schema is made, which the content security policy reports as a violation. So
// the page imports this before any module that may make one.

import * as z from 'zod';

z.config({ jitless: true });
