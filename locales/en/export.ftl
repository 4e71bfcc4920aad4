### Exported code, models and predicted files.
