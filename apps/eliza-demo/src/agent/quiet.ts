// Eliza reads its log level once, as it loads, so this module is imported before it.
process.env.LOG_LEVEL ??= "fatal";
