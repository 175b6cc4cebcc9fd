//! Reading a location, and showing it without its password.

use surepick::store::{self, Location, StoreError};

#[test]
fn a_location_is_a_path_or_a_database() {
    assert_eq!(Location::parse("my data").unwrap(), Location::Directory("my data".into()));
    for url in ["postgres://ann:hunter2@db:5433/shop", "postgresql://db:5433/shop?password=hunter2"]
    {
        let location = Location::parse(url).unwrap();
        assert_eq!(location, Location::Postgres(url.into()));
        assert_eq!(location.to_string(), "postgres://db:5433/shop");
        assert_eq!(format!("{location:?}"), "Location(postgres://db:5433/shop)");
    }
    for text in ["", "mysql://ann:hunter2@db/shop"] {
        assert!(!Location::parse(text).unwrap_err().to_string().contains("hunter2"));
    }
}

#[tokio::test]
async fn a_password_that_breaks_its_url_is_not_shown() {
    for password in ["hunter2/x", "4711/hunter2", "4711#hunter2", "4711?hunter2"] {
        let location = Location::parse(&format!("postgres://ann:{password}@db/shop")).unwrap();
        assert_eq!(location.to_string(), "postgres://…");
        let error = store::open(&location).await.err().unwrap();
        assert!(matches!(&error, StoreError::Invalid(text) if !text.contains("hunter2")));
    }
}
