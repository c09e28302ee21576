/** A profile's secret: 128 random bits, in hexadecimal. It is sent as `Authorization: Bearer SECRET`. */
export const SECRET_PATTERN = /^[0-9a-f]{32}$/;
