from tests.tables.databases import database_url, postgres, postgres_url

__all__ = ["database_url", "postgres", "postgres_url"]
